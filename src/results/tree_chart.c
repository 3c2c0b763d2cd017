/* A leaf has a row of its own, and any other node stands midway between its branches. The whole
 * plot is two units wide, so that a front shrinks none of its text. */
#include "results/tree_chart.h"

#include "base/integers.h"
#include "derive/draw_tree.h"
#include "query/query.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LEAVES = 36 };

/* Each is a layer, for which the tree is walked once. */
typedef enum { TREE_EDGES, TREE_CHANCES, TREE_NODES, TREE_LEAVES } tree_part;

typedef struct {
    sh_chart *chart;
    const sh_problem *problem;
    const sh_tree *tree;
    tree_part part;
    double column, row; /* the width of a level, and the height of a leaf */
    double gap;         /* on each side of a node's centre, for its name */
} tree_painter;

static int count_leaves(const sh_tree *tree, int branch)
{
    int leaves = 0;
    for (int child = tree->at[branch].first; child; child = tree->at[child].next)
        leaves += count_leaves(tree, child);
    return sh_max(1, leaves);
}

static int depth_below(const sh_tree *tree, int branch)
{
    int depth = 0;
    for (int child = tree->at[branch].first; child; child = tree->at[child].next)
        depth = sh_max(depth, 1 + depth_below(tree, child));
    return depth;
}

static sh_ink ink_of_answers(const sh_chart *chart, int answers)
{
    if (answers & SH_EVENT_HOLDS) return chart->observed_ink;
    return answers == SH_RULED_OUT ? SH_FAINT_INK : SH_BLACK_INK;
}

/* The probability of a way from the root. Its whole numbers are 0 once they are too long. */
typedef struct {
    int64_t above, below;
    double value;
} way_chance;

static way_chance chance_along(way_chance way, const sh_branch *branch)
{
    const double longest = 1e9;
    way.value *= (double)branch->weight / (double)branch->total;
    if (!way.below || (double)way.below * (double)branch->total > longest)
        return (way_chance){.value = way.value};
    int64_t above = way.above * branch->weight, below = way.below * branch->total;
    int64_t divisor = sh_max_i64(1, sh_common_divisor(above, below));
    return (way_chance){above / divisor, below / divisor, way.value};
}

static sh_excerpt share_as_text(int64_t above, int64_t below)
{
    return above == below ? sh_figure("1") : sh_figure("%" PRId64 "/%" PRId64, above, below);
}

static sh_excerpt chance_as_text(way_chance way)
{
    if (!way.below) return sh_styled(way.value, ".3g");
    if (way.below == 1) return share_as_text(1, 1);
    return sh_figure("%s = %s", share_as_text(way.above, way.below).text,
                     sh_styled(way.value, ".3g").text);
}

static const char *name_of_node(const tree_painter *painter, const sh_branch *branch)
{
    const sh_problem *problem = painter->problem;
    sh_text name = {0};
    sh_write_unmarked(&name, sh_name_draw(problem->sheet, &problem->groups, branch->groups).text);
    return sh_store_text(&painter->chart->store, &name);
}

/* `top` is the number of the leaves above this branch. */
static void paint_branches(const tree_painter *painter, int parent, int depth, int top,
                           way_chance way)
{
    const sh_tree *tree = painter->tree;
    double x = depth * painter->column, x2 = x + painter->column;
    double y = -(top + count_leaves(tree, parent) / 2.0) * painter->row;
    for (int child = tree->at[parent].first; child; child = tree->at[child].next) {
        const sh_branch *branch = &tree->at[child];
        int leaves = count_leaves(tree, child);
        double y2 = -(top + leaves / 2.0) * painter->row, from = depth ? x + painter->gap : x,
               to = x2 - painter->gap;
        way_chance onward = chance_along(way, branch);
        sh_mark mark = {x2, y2, .ink = ink_of_answers(painter->chart, branch->answers)};
        if (painter->part == TREE_EDGES) mark = (sh_mark){from, y, to, y2, .ink = mark.ink};
        if (painter->part == TREE_NODES) mark.text = name_of_node(painter, branch);
        sh_excerpt text = painter->part == TREE_LEAVES
                              ? chance_as_text(onward)
                              : share_as_text(branch->weight, branch->total);
        if (painter->part == TREE_CHANCES) {
            double lift = (y2 >= y ? 1 : -1) * fmin(0.28 * painter->row, 0.035);
            mark = (sh_mark){from + 0.72 * (to - from), y + 0.92 * (y2 - y) + lift, .ink = mark.ink,
                             .text = text.text};
        }
        if (painter->part == TREE_LEAVES) {
            mark.x += painter->gap;
            mark.text = text.text;
        }
        if (painter->part != TREE_LEAVES || !branch->first) sh_add_mark(painter->chart, mark);
        paint_branches(painter, child, depth + 1, top, onward);
        top += leaves;
    }
}

/* A level has a heading if all its branches have the same one. */
static const char *name_of_depth(const tree_painter *painter, int parent, int depth,
                                 const char *found)
{
    const sh_tree *tree = painter->tree;
    for (int child = tree->at[parent].first; child; child = tree->at[child].next) {
        if (depth > 1) {
            found = name_of_depth(painter, child, depth - 1, found);
            continue;
        }
        sh_text name = {0};
        sh_write_unmarked(&name, sh_name_level(painter->problem, &tree->at[child]).text);
        const char *own = sh_store_text(&painter->chart->store, &name);
        found = !found || strcmp(found, own) == 0 ? own : "";
    }
    return found;
}

static void add_tree_legend(sh_chart *chart, int answers)
{
    static const char *const keys[] = {SH_FIXED("picture.ruled_out"), SH_FIXED("picture.fails"),
                                       SH_FIXED("picture.holds")};
    for (int bit = 2; bit >= 0; bit--)
        if (answers >> bit & 1)
            sh_add_layer(chart, SH_SEGMENTS, ink_of_answers(chart, 1 << bit), keys[bit]);
}

/* In letters, as they are in English. */
static size_t longest_node_name(const tree_painter *painter)
{
    size_t longest = 1;
    for (int i = 1; i < painter->tree->count; i++) {
        const char *name =
            sh_store_worded(&painter->chart->store, name_of_node(painter, &painter->tree->at[i]),
                            (sh_readership){0});
        longest = sh_max_i64((int64_t)longest, (int64_t)strlen(name));
    }
    return longest;
}

static void paint_tree(const sh_problem *problem, const sh_tree *tree, sh_chart *chart)
{
    static const sh_mark_kind kinds[] = {SH_SEGMENTS, SH_NAMES, SH_NAMES, SH_LABELS};
    const double letter = 0.075, edge = 0.9, leaf = 1.7; /* in inches */
    int leaves = count_leaves(tree, 0), depth = depth_below(tree, 0);
    tree_painter painter = {.chart = chart, .problem = problem, .tree = tree};
    double name = letter * (double)longest_node_name(&painter) + 0.15;
    chart->is_grid = true;
    chart->width = fmax(7, depth * (edge + name) + name / 2 + leaf);
    double inch = 2 / chart->width, row = fmin(0.6, fmax(0.27, 4.0 / leaves));
    chart->height = 1.6 + row * leaves;
    painter.gap = name / 2 * inch;
    painter.column = (2 - painter.gap - leaf * inch) / depth;
    painter.row = row * inch;
    sh_set_axis(chart, &chart->x, NULL, -0.02, 2, false);
    sh_set_axis(chart, &chart->y, NULL, -leaves * painter.row, 0.35 * inch, false);
    for (; painter.part <= TREE_LEAVES; painter.part++) {
        sh_add_layer(chart, kinds[painter.part], SH_BLACK_INK, NULL);
        sh_set_stroke(chart, 0.7, SH_SOLID);
        paint_branches(&painter, 0, 0, 0, (way_chance){1, 1, 1});
    }
    sh_add_layer(chart, SH_NAMES, SH_BLACK_INK, NULL);
    for (int level = 1; level <= depth; level++)
        sh_add_mark(chart, (sh_mark){level * painter.column, 0.15 * inch,
                                     .text = name_of_depth(&painter, 0, level, NULL)});
    add_tree_legend(chart, tree->at->answers);
}

/* NULL if it is too large to read. */
static const sh_tree *grow_readable_tree(front_call *call, sh_problem *problem, sh_tree_shape shape)
{
    enum { MOST_LEVELS = 8 };
    sh_tree *tree = sh_grow_tree(problem, shape);
    if (problem->status != SH_OK) FRONT_DO(call, SH_OUT_OF_MEMORY(&call->error));
    if (!tree || !front_keep(call, tree, free)) return NULL;
    return tree->at->first && count_leaves(tree, 0) <= MOST_LEAVES &&
                   depth_below(tree, 0) <= MOST_LEVELS
               ? tree
               : NULL;
}

static void release_problem(void *problem)
{
    sh_free_problem(problem);
}

void result_plot_tree(front_call *call, const sh_query *query, sh_chart *chart)
{
    sh_sheet *sheet = front_allocate(call, 1, sizeof *sheet);
    if (!query || !sheet) return;
    const sh_query_options *options = &query->options;
    if (query->given && !options->event) FRONT_REFUSE_AS(call, "picture.tree_of_given");
    sh_status status = SH_OK;
    sh_task task = {sheet, &options->deal, query->question, query->given, .second = query->second};
    sh_problem *problem = task.question ? sh_new_problem(task, options->event, &status) : NULL;
    if (status == SH_NO_MEMORY) FRONT_DO(call, SH_OUT_OF_MEMORY(&call->error));
    if (problem) problem = front_keep(call, problem, release_problem);
    const sh_tree *tree = problem ? grow_readable_tree(call, problem, SH_WHOLE_TREE) : NULL;
    if (!tree && problem && options->event) tree = grow_readable_tree(call, problem, SH_SHORT_TREE);
    if (tree) paint_tree(problem, tree, chart);
    if (!tree || sheet->is_full) FRONT_REFUSE_AS(call, "picture.no_tree", MOST_LEAVES);
}
