#pragma once

constexpr const char* translations = R"({"pt": {
  "Plays until the first of two players is shown to be stronger, or not.":
    "Joga até mostrar se o primeiro de dois jogadores é mais forte ou não.",
  "The first player's lead if it is not stronger.":
    "A vantagem do primeiro jogador, se ele não for mais forte.",
  "Its lead if it is stronger.":
    "A vantagem dele, se for mais forte.",
  "The chance of saying stronger when the lead is elo0.":
    "A chance de dizer que é mais forte quando a vantagem é elo0.",
  "The chance of saying not stronger when the lead is elo1.":
    "A chance de dizer que não é mais forte quando a vantagem é elo1.",
  "In this match the players must take turns to start":
    "Nesta partida, os jogadores precisam se revezar para começar"
}})";
