sim_ship_plugin(knockout)
