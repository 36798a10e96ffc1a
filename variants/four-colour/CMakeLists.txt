sim_ship_plugin(four-colour)
