#include "sheets/list_words.hpp"

#include <algorithm>
#include <cctype>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace sim {
namespace {

// All in lower case and without accents, with a space at each end.
constexpr std::string_view name_words =
    " name names namen fullname studentname playername nome nomes nombre nombres nom noms ";
constexpr std::string_view first_name_words =
    " firstname givenname forename forenames prenom prenoms vorname vornamen rufname ";
constexpr std::string_view last_name_words =
    " lastname familyname surname surnames sobrenome apelido apelidos apellido apellidos nachname "
    "nachnamen familienname "
    "zuname cognome achternaam ";
constexpr std::string_view first_marks = " first given primeiro proprio pila ";
constexpr std::string_view last_marks = " last family ultimo famille familia ";
constexpr std::string_view person_words =
    " student students pupil pupils player players participant participants member members child "
    "children learner "
    "aluno alunos aluna alunas estudante estudantes jogador jogadores participante participantes "
    "alumno alumnos alumna "
    "alumnas estudiante estudiantes jugador jugadores eleve eleves etudiant etudiants joueur "
    "joueurs schuler schulerin "
    "schulerinnen spieler teilnehmer teilnehmende schulername ";
constexpr std::string_view small_words =
    " a s e o y l d do da dos das de del des der du la le les el of the and et und in innen your "
    "what is full whole "
    "please enter preferred completo complet vollstandiger qual seu teu cual es tu su quel est "
    "votre ton wie ist lautet "
    "vor dein ihr primer segundo list lista liste ";
constexpr std::string_view identity_words =
    " id email mail correo courriel login username matricula matricule matrikelnummer ";
// These make it the name of something else.
constexpr std::string_view owner_words =
    " user class team school teacher parent guardian file course group section number no middle "
    "turma escola professor "
    "encarregado numero clase colegio tutor classe ecole utilisateur utilizador usuario klasse "
    "schule lehrer mother father mae pai responsavel madre padre mere pere responsable mutter "
    "vater eltern ";
constexpr std::string_view filler_words =
    " total totals totais totales totaux subtotal average mean count sum soma media promedio "
    "moyenne somme summe "
    "overall gesamt insgesamt anzahl durchschnitt ";
constexpr std::string_view count_words = " number no n numero nombre zahl ";
constexpr std::string_view filler_phrases =
    " pointspossible studenttest teststudent grandtotal classaverage maxpoints pontospossiveis "
    "puntosposibles "
    "pointspossibles moglichepunkte ";
constexpr std::string_view title_words =
    " class grade year form group list register turma ano grupo lista clase curso classe groupe "
    "liste klasse gruppe "
    "klassenliste teilnehmerliste namensliste ";

using Words = std::vector<std::string>;

bool is_in(std::string_view words, const std::string& word) {
  return words.find(cat(' ', word, ' ')) != std::string_view::npos;
}

Words words_of(const std::string& cell) {
  constexpr std::size_t longest = 200;
  std::string text =
      without_accents(caseless(cell.substr(0, std::min(cell.find_first_of("(["), longest))));
  std::replace_if(
      text.begin(), text.end(), [](unsigned char c) { return c < 128 && std::isalpha(c) == 0; },
      ' ');
  return split(replaced(text, "¿", " "), " ");
}

}  // namespace

bool has_letter(std::string_view text) {
  return std::any_of(text.begin(), text.end(),
                     [](unsigned char c) { return c > 127 || std::isalpha(c) != 0; });
}

bool has_digit(std::string_view text) {
  return text.find_first_of("0123456789") != std::string_view::npos;
}

bool is_plain_heading(const std::string& cell) {
  const Words words = words_of(cell);
  return std::all_of(words.begin(), words.end(), [](const std::string& word) {
    const auto lists = {name_words, first_name_words, last_name_words, first_marks,
                        last_marks, person_words,     small_words};
    return std::any_of(lists.begin(), lists.end(),
                       [&](std::string_view kind) { return is_in(kind, word); });
  });
}

Heading heading_of(const std::string& cell, bool alone) {
  const Words words = words_of(cell);
  const auto has = [&](std::string_view kind) {
    return std::any_of(words.begin(), words.end(),
                       [&](const std::string& word) { return is_in(kind, word); });
  };
  if (has(identity_words)) return Heading::identity;
  const bool marks_name =
      has(name_words) || (!alone && words.size() == 1) || (has(first_marks) && has(last_marks));
  const bool is_first = has(first_name_words) || (has(first_marks) && marks_name);
  const bool is_last = has(last_name_words) || (has(last_marks) && marks_name);
  const bool says_name = is_first || is_last || has(name_words);
  const bool is_all_known = is_plain_heading(cell);
  if (has(owner_words) || (has_digit(cell) && !is_last)) return Heading::other;
  if (!says_name)
    return is_all_known && has(person_words) &&
                   (words.size() == 1 || words.back().size() > 1 || words.back() == "s" ||
                    cell.find('/') != std::string::npos)
               ? Heading::person
               : Heading::other;
  if (alone && !is_all_known && (words.size() <= 2 || !is_in(name_words, words[0])) &&
      !cell.ends_with('?'))
    return Heading::other;
  const bool has_both = (is_first && is_last) || has(" and e y et und ");
  return has_both   ? Heading::name
         : is_first ? Heading::first_name
         : is_last  ? Heading::last_name
                    : Heading::name;
}

bool is_filler(const std::string& cell) {
  if (cell.starts_with("```") || cell.starts_with("~~~")) return true;
  if (cell.size() > 2 && cell.find_first_not_of("-=_*:| ") == std::string::npos) return true;
  const Words words = words_of(cell);
  if (words.empty()) return false;
  const auto is_about_people = [](const std::string& word) {
    return is_in(person_words, word) || is_in(small_words, word) || is_in(title_words, word) ||
           is_in(filler_words, word);
  };
  const bool is_a_count = cell.find_first_of("0123456789") == 0 &&
                          std::all_of(words.begin(), words.end(), [](const std::string& word) {
                            return is_in(person_words, word);
                          });
  return is_a_count || is_in(filler_phrases, join(words, "")) ||
         ((is_in(filler_words, words[0]) ||
           (is_in(count_words, words[0]) && words.size() > 1 && has_digit(cell))) &&
          std::all_of(words.begin() + 1, words.end(), is_about_people));
}

bool is_title(const std::string& cell) {
  const Words words = words_of(cell);
  return cell.ends_with(':') || cell.starts_with("# ") || cell.starts_with("## ") ||
         (!words.empty() && is_in(title_words, words[0]) &&
          (has_digit(cell) || words.size() != 2 || words[1].size() == 1 ||
           is_in(title_words, words[1])));
}

std::size_t bullet_length(std::string_view name) {
  const std::size_t start = name.starts_with('(') || name.starts_with('#') ? 1 : 0;
  std::size_t length = std::min(name.find_first_not_of("0123456789", start), name.size());
  const bool is_number = length > start;
  if (!is_number) length = 0;
  for (const std::string_view bullet :
       {"- [ ]", "- [x]", "-", "* ", "+ ", "•", "·", "◦", "▪", "–", "—"})
    if (length == 0 && name.starts_with(bullet)) length = bullet.size();
  if (length == 0) return 0;
  for (const std::string_view ordinal : {"º", ".º", "ª", ".ª", "°"})
    if (is_number && name.substr(length).starts_with(ordinal)) length += ordinal.size();
  const std::size_t end = std::min(name.find_first_not_of(" .):,-\t", length), name.size());
  return (is_number && end == length) || !has_letter(name.substr(end)) ? 0 : end;
}

}  // namespace sim
