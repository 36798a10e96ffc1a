/* A rule in C. <sim/abi.h> says what each function must do. Seats and dots count from 0. */
#include <stdlib.h>
#include <string.h>

#include <sim/abi.h>

/* The board and the parameters. It never changes once it has been created. */
struct Rule {
  sim_board board;
  int lives;
};

/* One position. Sim copies and compares it as bytes, so it holds no pointer. */
struct State {
  uint8_t owner[SIM_MAX_LINES]; /* 0 while a line is open, and then its seat + 1 */
  uint8_t lost[2];              /* lives */
  uint8_t ranks[2];             /* 0 until the round is over */
  uint8_t mover;
};

static int line_between(int a, int b) { return a < b ? b * (b - 1) / 2 + a : a * (a - 1) / 2 + b; }
static int has(const sim_set* set, int line) {
  return (int)(set->words[line / 64] >> line % 64 & 1);
}
static void add(sim_set* set, int line) { set->words[line / 64] |= (uint64_t)1 << line % 64; }

/* Returns how many there are. */
static int add_open_lines(const struct Rule* rule, const struct State* state, sim_set* lines) {
  int count = 0;
  for (int line = 0; line < line_between(0, (int)rule->board.dots); ++line)
    if (has(&rule->board.lines, line) && state->owner[line] == 0) {
      add(lines, line);
      ++count;
    }
  return count;
}

static int closes_triangle(const struct Rule* rule, const struct State* state, int line) {
  int high = 1;
  while (line_between(0, high + 1) <= line) ++high;
  const int low = line - line_between(0, high);
  const int own = state->mover + 1;
  for (int dot = 0; dot < (int)rule->board.dots; ++dot)
    if (dot != low && dot != high && state->owner[line_between(dot, low)] == own &&
        state->owner[line_between(dot, high)] == own)
      return 1;
  return 0;
}

static uint32_t state_size(const void* rule) {
  (void)rule;
  return sizeof(struct State);
}

static void start(const void* rule, void* state) { memset(state, 0, state_size(rule)); }

static void moves(const void* rule, const void* bytes, sim_set* legal) {
  const struct State* state = bytes;
  memset(legal, 0, sizeof *legal);
  if (state->ranks[0] == 0) add_open_lines(rule, state, legal);
}

/* `seat` loses. Sim calls this too, when a player resigns or forfeits. */
static void retire(const void* rule, void* bytes, uint32_t seat) {
  struct State* state = bytes;
  (void)rule;
  state->ranks[seat] = 2;
  state->ranks[1 - seat] = 1;
}

/* The mover has picked the open `line`. */
static void play(const void* self, void* bytes, sim_move line) {
  const struct Rule* rule = self;
  struct State* state = bytes;
  sim_set open = {{0}};
  state->owner[line] = state->mover + 1;
  if (closes_triangle(rule, state, line) && ++state->lost[state->mover] == rule->lives)
    retire(rule, state, state->mover);
  else if (add_open_lines(rule, state, &open) == 0)
    state->ranks[0] = state->ranks[1] = 1; /* a draw */
  state->mover = 1 - state->mover;
}

static void status(const void* rule, const void* bytes, sim_status* out) {
  const struct State* state = bytes;
  (void)rule;
  out->mover = state->ranks[0] == 0 ? state->mover : SIM_NOBODY;
  memcpy(out->ranks, state->ranks, sizeof state->ranks);
}

/* Each seat draws in the colour of its own number. */
static void view(const void* rule, const void* bytes, sim_view* out) {
  const struct State* state = bytes;
  (void)rule;
  out->colours[1] = 1;
  for (int line = 0; line < SIM_MAX_LINES; ++line)
    if (state->owner[line] != 0) add(&out->lines[state->owner[line] - 1], line);
}

/* `values` has the parameters in the order of `params` below, already checked. */
static void* create(const sim_setup* setup) {
  struct Rule* rule = malloc(sizeof *rule);
  if (rule != NULL) *rule = (struct Rule){*setup->board, (int)setup->values[0].integer};
  return rule;
}

static const sim_param lives = {.size = sizeof lives,
                                .type = SIM_TYPE_INTEGER,
                                .name = "lives",
                                .help = "How many lives each player has.",
                                .initial = {.integer = 2},
                                .min = 1,
                                .max = 9};
static const sim_param* const params[] = {&lives, NULL};

static const sim_rule_api api = {.size = sizeof api,
                                 .state_size = state_size,
                                 .start = start,
                                 .moves = moves,
                                 .play = play,
                                 .retire = retire,
                                 .status = status,
                                 .view = view};

static const sim_component component = {.size = sizeof component,
                                        .kind = SIM_KIND_RULE,
                                        .name = "my-plugin",
                                        .version = "1",
                                        .summary = "Each triangle that you close costs a life.",
                                        .params = params,
                                        .min_dots = SIM_MIN_DOTS,
                                        .max_dots = SIM_MAX_DOTS,
                                        .min_seats = 2,
                                        .max_seats = 2,
                                        .default_seats = 2,
                                        .default_dots = {[2] = 6},
                                        .create = create,
                                        .destroy = free,
                                        .api = &api};

const sim_plugin* SIM_ENTRY(void) {
  static const sim_component* const components[] = {&component, NULL};
  static const sim_plugin plugin = {sizeof plugin, SIM_REVISION, components, __FILE__};
  return &plugin;
}
