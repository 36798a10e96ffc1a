sim_ship_plugin(perfect sim_mcts sim_solver)
