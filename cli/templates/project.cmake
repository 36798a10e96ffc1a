cmake_minimum_required(VERSION 3.20)
project(my-plugin CXX)
find_package(Sim REQUIRED)
sim_add_plugin(my-plugin my-plugin.cpp)
