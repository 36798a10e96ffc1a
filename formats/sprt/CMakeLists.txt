sim_ship_plugin(sprt)
