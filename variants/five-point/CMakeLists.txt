sim_ship_plugin(five-point)
