sim_ship_plugin(pie)
