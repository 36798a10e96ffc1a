// The screen on which a match is played.
import type { Translated } from "./languages";

export const english = {
  matchWon: "{name} won the match",
  matchTied: "The match is a tie",
  nextRound: "Next round",
  playAgain: "Play again",
  score: "Score",
  best: "Best",
  autoNext: "Start the next round by itself",
  practice: "Practice: undo and hints, no best score",
  seeHelp: "Tap ? for the rules.",
  endSeries: "This series is in round {number} of {rounds}. End it, and start a new game?",
  endGame: "Replace the game that is stored here with this one?",
  startAnew: "Start the new game",
};

export const portuguese: Translated<typeof english> = {
  matchWon: "{name} ganhou a partida",
  matchTied: "A partida terminou empatada",
  nextRound: "Próxima rodada",
  playAgain: "Jogar de novo",
  score: "Pontuação",
  best: "Recorde",
  autoNext: "Começar a próxima rodada automaticamente",
  practice: "Treino: desfazer e dicas, sem recorde",
  seeHelp: "Toque em ? para ver as regras.",
  endSeries: "Esta série está na rodada {number} de {rounds}. Encerrá-la e começar um jogo novo?",
  endGame: "Trocar o jogo guardado aqui por este?",
  startAnew: "Começar o jogo novo",
};
