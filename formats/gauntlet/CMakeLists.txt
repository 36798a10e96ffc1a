sim_ship_plugin(gauntlet)
