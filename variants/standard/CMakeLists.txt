sim_ship_plugin(standard)
