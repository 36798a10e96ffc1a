sim_ship_plugin(reverse)
