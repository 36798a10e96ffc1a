sim_ship_plugin(shared-colour)
