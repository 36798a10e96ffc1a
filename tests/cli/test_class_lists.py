"""Lists of names, as schools have them."""

import json
import re
import unittest

from event_harness import HEADER, EventTest, by_name
from harness import SOURCE

FOUR = ["Ana Reis", "Bo Lind", "Cy Okoro", "Zoë Novak"]
LINES = "".join(name + "\n" for name in FOUR)


def rows(pattern: str) -> str:
    """A row for each of FOUR."""
    return "".join(pattern.format(n=number, name=name, first=name.split()[0], last=name.split()[1]) + "\n"
                   for number, name in enumerate(FOUR, 1))


class ListTest(EventTest):
    def names(self, content: str | bytes, *more: str) -> tuple[list[str], str]:
        """The players, and the notes."""
        (self.folder / "e.json").unlink(missing_ok=True)
        self.write("list.csv", content)
        done = self.sim("event", "new", "e.json", "--names=list.csv", "--json", *more)
        return json.loads(done.stdout)["players"], done.stderr

    def check(self, content: str | bytes, *left_out: str, names: list[str] = FOUR) -> None:
        """There must be a note on each of `left_out`, and on nothing else."""
        with self.subTest(content):
            read, notes = self.names(content)
            self.assertEqual(read, names)
            self.assertEqual(len(notes.splitlines()), len(left_out), notes)
            for note, text in zip(notes.splitlines(), left_out):
                self.assertIn(text, note)

    def refused_list(self, content: str, *more: str) -> str:
        self.write("list.csv", content)
        return self.refusal("event", "new", "f.json", "--names=list.csv", *more)


class Headings(ListTest):
    def test_above_one_column(self) -> None:
        for heading in ("Name", "NAMES", "Student name", "Full name:", "Pupils", "Student's name", "Name of pupil",
                        '"Last, First"', "Nome do aluno", "Nome completo", "Alunos", "Nome do(a) aluno(a)",
                        "Nombre del alumno", "Nombre y apellidos", "Estudiante", "Alumno/a",
                        "Nom de l'élève", "Nom et prénom", "Élèves", "Nom complet",
                        "Name des Schülers", "Schüler", "Vor- und Nachname", "Schüler/in", "Schüler*innen"):
            self.check(f"{heading}\n{LINES}")

    def test_a_surname_column_is_never_dropped(self) -> None:
        for first, last in (("First name", "Last name"), ("Forename", "Surname"), ("First", "Last"),
                            ("Given name", "Family name"), ("first_name", "last_name"), ("Name", "Surname"),
                            ("Student First Name", "Student Last Name"), ("Nome", "Apelido"), ("Nome", "Sobrenome"),
                            ("Nome próprio", "Apelidos"), ("Nombre", "Apellidos"), ("Prénom", "Nom"),
                            ("Prénom", "Nom de famille"), ("Vorname", "Nachname"), ("Vorname", "Name"),
                            ("Rufname", "Familienname")):
            self.check(f"N.º;{first};{last};Turma\n" + rows("{n};{first};{last};7B"))
            self.check(f"{last},{first}\n" + rows("{last},{first}"))

    def test_one_first_name_twice(self) -> None:
        self.check("N.º;Nome;Apelido;Turma\n1;Ana;Reis;7B\n2;Ana;Lima;7B\n3;Carla;Dias;7B\n4;Diogo;Melo;7B\n",
                   names=["Ana Reis", "Ana Lima", "Carla Dias", "Diogo Melo"])

    def test_two_surnames(self) -> None:
        for headings in ("Primer apellido;Segundo apellido", "Apellido 1;Apellido 2",
                         "Apellido paterno;Apellido materno"):
            self.check(f"{headings};Nombre\nRuiz;Gil;Ana\nRuiz;Paz;Ana\n", names=["Ana Ruiz Gil", "Ana Ruiz Paz"])

    def test_a_surname_under_an_unknown_heading_is_read_or_told(self) -> None:
        for header in ("Name,Soyadı", "First name,Efternamn"):
            self.assertIn("--column 1 --column 2", self.names(header + "\n" + rows("{first},{last}"))[1])
        self.check("Nr,Imię,Nazwisko\n" + rows("{n},{first},{last}"))
        self.check("Name,\n" + rows("{first},{last}"))

    def test_no_column_of_names_is_dropped_in_silence(self) -> None:
        for content, name in (("Ana\tReis\nBo\tReis\nCy\tReis\nDee\tLind\nEve\tLind\n", "Dee Lind"),
                              ("Ana\tReis\nBo\nCy\nDee\tLind\n", "Dee Lind"),
                              ("No,Name,,No,Name\n1,Ana,,3,Cy\n2,Bo,,4,Dee\n", "Dee")):
            with self.subTest(content):
                names, notes = self.names(content)
                self.assertTrue(name in names or "is not read" in notes, names)

    def test_the_names_of_other_things(self) -> None:
        self.check("Class name,Username,Parent name,Student name\n" + rows("7B,u{n},Pat {last}son,{name}"),
                   "'Parent name', is not read")
        self.check("Full name,First name,Last name\n" + rows("{name},{first},{last}"))
        for header in ("Nome da mãe,Nome do aluno", "Nom du responsable,Nom", "Name der Mutter,Name"):
            with self.subTest(header):
                self.assertEqual(self.names(header + "\n" + rows("Pat {last}son,{name}"))[0], FOUR)
        self.check("Student,Name\n" + rows("10{n},{name}"))

    def test_titles_above_and_a_heading_on_each_page(self) -> None:
        self.check("Escola de Cima;;\nTurma 7B;;\n;;\nN.º;Nome;Idade\n" + rows("{n};{name};12"), "Escola", "Turma 7B")
        self.check("Name\nAna Reis\nBo Lind\nName\nCy Okoro\nZoë Novak\n", "'Name'")
        self.check("Ana Reis\nBo Lind\nCy Okoro\nPupils\nZoë Novak\n", "'Pupils'")
        for title in ("Class 7B", "7B", "Turma 7.º B", "Klasse 7b", "Classe de 5e", "# Chess club", "Who is in:"):
            self.check(f"{title}\n\n{LINES}", title)

    def test_a_person_is_not_taken_for_a_heading(self) -> None:
        for name in ("Gary Player", "Max Mean", "Nom Chansy", "Count Basie", "Al Grade", "Li", "李明", "O'Neil, Pat"):
            self.check(f"{name}\n{LINES}", names=[name, *FOUR])
        self.check("Pupil 1\nPupil 2\nPupil 3\n", names=["Pupil 1", "Pupil 2", "Pupil 3"])


class Rows(ListTest):
    def test_a_gradebook(self) -> None:
        self.check("Student,ID,SIS User ID,Section,Quiz 1 (301)\n    Points Possible,,,,10.00\n"
                   + rows('"{last}, {first}",1{n},a1{n},Maths 7,8.00') + '"Student, Test",99,,Maths 7,\n',
                   "Points Possible", "Student, Test", names=["Reis, Ana", "Lind, Bo", "Okoro, Cy", "Novak, Zoë"])
        self.check("Student,ID,Quiz\n,,Manual Posting\nPoints Possible,,10\n" + rows("{name},{n},8"),
                   "Manual Posting", "Points Possible")

    def test_totals(self) -> None:
        for total in ("Total", "TOTAL: 4", "Total de alunos: 4", "4 students", "Class average", "Média", "Promedio",
                      "Moyenne de la classe", "Gesamt", "Summe", "Overall average", "Number of pupils: 4"):
            self.check(f"{LINES}{total}\n", total)
            self.check("Name;Mark\n" + rows("{name};{n}") + f"{total};10\n", total)
        self.check("No,Name,Mark\n" + rows("{n},{name},{n}") + "Total,4,10\n", "line 6")

    def test_what_a_chat_wraps_around_a_list(self) -> None:
        self.check(f"```\n{LINES}```\n", "```", "```")
        self.check("Here is your list:\n```csv\nName,Class\n" + rows("{name},7B") + "```\n", "Here is", "```", "```")
        self.check("| No | Name |\n|---|---|\n" + rows("| {n} | {name} |"), "---")

    def test_numbers_and_bullets(self) -> None:
        for mark in ("{n}. ", "{n}) ", "{n} ", "{n}.", "{n} - ", "0{n}\t", "{n}.\t", "{n},", "({n}) ", "#{n} ",
                     "{n}º ", "- ", "-", "* ", "• ", "•\t", "– ", "- [ ] "):
            self.check(rows(mark + "{name}"))
        self.check("Names\n" + rows("{n}. {name}"))

    def test_pasted_columns(self) -> None:
        for pattern in ("{first}\t{last}", "{first};{last}", "{first},{last}", "{n}\t{first}\t{last}\t7B",
                        "{name}\t{first}@example.org", "{name}\t7B", "{name}\tF", "\t{name}\t"):
            self.check(rows(pattern))
        self.check(rows("{first}\t{last}").replace("\n", "\r\n").encode("utf-16"))
        self.check(", ".join(FOUR))

    def test_a_sign_up_form(self) -> None:
        for header in ("Timestamp,Email Address,What is your name?", "Carimbo de data/hora,E-mail,Qual é o seu nome?",
                       "Marca temporal,Correo,¿Cuál es tu nombre?", "Horodateur,Adresse e-mail,Quel est ton nom ?",
                       "Zeitstempel,E-Mail-Adresse,Wie heißt du?"):
            form = header + "\n" + rows("2026/10/01 9:0{n},p{n}@example.org,{name}")
            self.check(form + "2026/10/01 9:07,P1@example.org,ana reis\n", "listed again in line 6")

    def test_two_rows_are_one_person_only_if_an_email_or_id_agrees(self) -> None:
        self.check("ID,Name\n" + rows("{n},{name}") + "2,Bo Lind\n", "Bo Lind")
        for content in ("ID,Name\n" + rows("{n},{name}") + "5,Bo Lind\n",
                        "Email,Name\n" + rows(",{name}") + ",Bo Lind\n",
                        "Class,Name\n" + rows("7B,{name}") + "7B,Bo Lind\n"):
            self.assertRegex(self.refused_list(content), "list.csv:6:1: 'Bo Lind' is listed twice.*two people")
            self.assertEqual(self.names(content, "--skip=6")[0], FOUR)


class Choices(ListTest):
    def test_the_names_that_were_read_are_shown(self) -> None:
        self.write("list.csv", "Nome;Apelido\n" + rows("{first};{last}"))
        self.assertEqual(re.findall(r"(?m)^ *\d +(.*)$", self.sim("event", "new", "e.json", "--names=list.csv").stdout),
                         FOUR)

    def test_columns_by_heading_or_number(self) -> None:
        content = "Name,Spitzname,Surname\n" + rows("{first},Ace {n},{last}")
        for columns, pattern in ((["spitzname"], "Ace {n}"), (["1"], "{first}"), (["Surname", "1"], "{last} {first}")):
            options = [f"--column={column}" for column in columns]
            self.assertEqual(self.names(content, *options), (rows(pattern).splitlines(), ""))
            plan = self.json("pair", "--names=list.csv", *options)
            self.assertCountEqual(sum(plan["tables"], []), rows(pattern).splitlines())
        for column in ("Nickname", "0", "4"):
            self.assertRegex(self.refused_list(content, "--column", column), f"no column '{column}'.*Spitzname")

    def test_a_column_under_a_heading_that_is_not_known(self) -> None:
        self.assertEqual(self.names("Oppilas,Opettaja\n" + rows("{name},Virtanen"), "--column=Oppilas"), (FOUR, ""))
        self.assertEqual(self.names("Oppilas\n" + LINES, "--column=Oppilas"), (FOUR, ""))

    def test_rows_can_be_kept_and_skipped(self) -> None:
        self.assertEqual(self.names(LINES + "Total\n", "--keep=5", "--skip=1"), ([*FOUR[1:], "Total"], ""))

    def test_a_list_without_names(self) -> None:
        for content in ("", "Name\n", "```\n```\n"):
            self.assertIn("has no names", self.refused_list(content))


class OldSheets(ListTest):
    def test_a_sheet_with_the_names_as_they_used_to_be_read(self) -> None:
        for content, old in (("Nome;Apelido\n" + rows("{first};{last}"), "{first}"),
                             ("Vorname;Name\n" + rows("{first};{last}"), "{last}"),
                             (rows("{n}. {name}"), "{n}. {name}"), (rows("• {name}"), "• {name}")):
            with self.subTest(content):
                self.write("list.csv", content)
                a, b, c, d = rows(old).splitlines()
                self.write("s.csv", f"{HEADER}1,{a},{b},{b}\n1,{c},{d},{c}\n")
                self.assertEqual(by_name(self.json("report", "s.csv", "--names=list.csv"), "wins"),
                                 dict(zip(FOUR, (0, 1, 1, 0))))
                self.assertIn(FOUR[1:3], map(sorted, self.json("pair", "s.csv", "--names=list.csv")["tables"]))

    def test_a_heading_that_used_to_be_a_player_keeps_its_results(self) -> None:
        self.write("list.csv", "Nome do aluno\n" + LINES)
        self.write("s.csv", HEADER + "1,Ana Reis,Nome do aluno,Ana Reis\n1,Bo Lind,Cy Okoro,1-0\n1,Zoë Novak,BYE,\n")
        done = self.sim("report", "s.csv", "--names=list.csv", "--json")
        self.assertEqual([by_name(json.loads(done.stdout), "points")[name] for name in FOUR], [1, 1, 0, 1])
        self.assertIn("'Nome do aluno'", done.stderr)

    def test_a_first_name_that_fits_two_is_not_guessed(self) -> None:
        self.write("list.csv", "Nome;Apelido\nAna;Reis\nAna;Lima\nBo;Lind\n")
        self.write("s.csv", HEADER + "1,Ana,Bo,Bo\n")
        self.assertIn("s.csv:2:1: 'Ana'", self.refusal("report", "s.csv", "--names=list.csv"))

    def test_they_keep_their_points_for_a_draw(self) -> None:
        saved = SOURCE / "tests/samples"
        result = self.json("report", saved / "release-1.1-class-results.csv", "--set=match.plugin=swiss",
                           "--names", saved / "release-1.1-class-names.csv")
        self.assertEqual(by_name(result, "points"),
                         {"Ada": 0, "Reis, Bo": 1, "Sıla": 1, "=Dee": 1, 'Zoë "Z"': 1, "Eli & Co": 0, "Łukasz": 2})


if __name__ == "__main__":
    unittest.main()
