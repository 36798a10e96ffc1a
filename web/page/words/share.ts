// Links and copies of the page.
import type { Translated } from "./languages";

export const english = {
  "share.game": "This game",
  "share.position": "This position",
  "share.round": "This round",
  link: "Link",
  qrCode: "The link as a QR code",
  copyLink: "Copy",
  copied: "The link is copied.",
  saveCopy: "Save a page that opens on it",
  noLinkFromFile:
    "This page is a file on your device, so a link to it would work for nobody else. Links need it on a web server. You can hand out a copy instead.",
  tooLongForLink: "This is too long for a link. You can hand out a copy of the page instead.",
  tooLongForQr: "This link is too long for a QR code.",
  badLink: "This link is damaged, cut short or too large. Nothing has changed.",
};

export const portuguese: Translated<typeof english> = {
  "share.game": "Este jogo",
  "share.position": "Esta posição",
  "share.round": "Esta rodada",
  link: "Link",
  qrCode: "O link como código QR",
  copyLink: "Copiar",
  copied: "O link foi copiado.",
  saveCopy: "Salvar uma página que abre nisto",
  noLinkFromFile:
    "Esta página é um arquivo no seu aparelho, e um link para ela não serviria a mais ninguém. Links exigem um servidor web. Você pode distribuir uma cópia.",
  tooLongForLink: "Isto é longo demais para um link. Você pode distribuir uma cópia da página.",
  tooLongForQr: "Este link é longo demais para um código QR.",
  badLink: "Este link está danificado, incompleto ou é grande demais. Nada mudou.",
};
