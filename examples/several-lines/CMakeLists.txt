sim_ship_plugin(several-lines)
