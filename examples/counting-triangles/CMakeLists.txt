sim_ship_plugin(counting-triangles)
