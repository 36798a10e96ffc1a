sim_ship_plugin(partners)
