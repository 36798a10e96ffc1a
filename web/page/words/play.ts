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
  matchWonByTeam: "{names} won the match",
  lastRound: "Last round: {result}",
  resignSure: "Resign, and lose this round?",
  resignFor: "Does {name} resign, and lose this round?",
  playOn: "Play on",
  recentGames: "Recent games",
  recentHelp: "Tap a game to take it up. The one on the board then waits here.",
  noRecent: "When you start another game, the one on the board waits here.",
  removeGame: "Remove this game for good?",
  gameUnreadable: "This page cannot open this game, but you can download it.",
  gamesNotStored:
    "This browser cannot store your games, so they last only until you close this tab. Download those that you want to keep.",
  nowInRecent: "Your last game is waiting in the menu, under Recent games.",
};

export const portuguese: Translated<typeof english> = {
  matchWon: "{name} ganhou a partida",
  matchTied: "Partida empatada",
  nextRound: "Próxima rodada",
  playAgain: "Jogar de novo",
  score: "Pontuação",
  best: "Recorde",
  autoNext: "Começar a próxima rodada automaticamente",
  practice: "Treino: desfazer e dicas, sem recorde",
  seeHelp: "Toque em ? para ver as regras.",
  matchWonByTeam: "{names} ganharam a partida",
  lastRound: "Última rodada: {result}",
  resignSure: "Desistir e perder esta rodada?",
  resignFor: "{name} desiste e perde esta rodada?",
  playOn: "Continuar o jogo",
  recentGames: "Jogos recentes",
  recentHelp: "Toque em um jogo para retomá-lo. O que está no tabuleiro fica esperando aqui.",
  noRecent: "Quando você começa outro jogo, o que está no tabuleiro fica esperando aqui.",
  removeGame: "Remover este jogo de vez?",
  gameUnreadable: "Esta página não consegue abrir este jogo, mas você pode baixá-lo.",
  gamesNotStored:
    "Este navegador não consegue guardar os seus jogos, e eles só duram até você fechar esta aba. Baixe os que quiser manter.",
  nowInRecent: "O seu jogo anterior está esperando no menu, em Jogos recentes.",
};
