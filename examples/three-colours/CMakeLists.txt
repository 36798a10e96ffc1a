sim_ship_plugin(three-colours)
