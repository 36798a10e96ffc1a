sim_ship_plugin(take-over)
