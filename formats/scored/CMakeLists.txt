sim_ship_plugin(scored)
