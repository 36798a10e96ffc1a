sim_ship_plugin(mcts sim_mcts)
