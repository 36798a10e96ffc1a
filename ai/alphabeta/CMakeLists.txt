sim_ship_plugin(alphabeta)
