#pragma once

constexpr const char* translations = R"({"pt": {
  "At each stage, players with like points meet.":
    "A cada etapa, enfrentam-se jogadores com pontos parecidos.",
  "The number of stages; by default enough to find one winner.":
    "O número de etapas. O padrão é o suficiente para haver um só vencedor.",
  "Nobody starts, or waits, in three stages running if that can be avoided.":
    "Sempre que possível, ninguém começa, nem espera, em três etapas seguidas.",
  "With so many stages, some players will meet again":
    "Com tantas etapas, alguns jogadores vão se enfrentar de novo"
}})";
