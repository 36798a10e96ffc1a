sim_ship_plugin(round-robin)
