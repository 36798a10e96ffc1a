sim_ship_variants()
