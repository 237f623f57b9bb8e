#include <algorithm>
#include <filesystem>
#include <set>

#include <gmock/gmock.h>

#include "by_hand.hpp"
#include "core/base/files.hpp"
#include "core/base/strings.hpp"
#include "kinds/search/astar_trace/kind.hpp"
#include "output/render/text.hpp"
#include "subject.hpp"
#include "support/figures.hpp"
#include "support/folders.hpp"
#include "support/solving.hpp"

namespace showwork::astar_trace {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using testing::generated;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

const Kind search_kind = kind();

using Site = Vector2<int>;

/// A generated file, in plain integers. The start is first and the goal last.
struct Variant {
  std::vector<Site> sites;
  std::vector<Arc> edges;
  std::vector<Arc> arcs;
  std::vector<int> h;

  explicit Variant(const std::string& file) {
    const Document document = Document::parse({"variant", file});
    const Node root = document.root();
    const auto whole = [](Node number) { return static_cast<int>(number.integer()); };
    const Node nodes = *root.member("nodes");
    std::map<std::string, int> number;
    for (const Node node : nodes) {
      number[node.key().name()] = static_cast<int>(sites.size());
      sites.push_back({whole(node[0]), whole(node[1])});
    }
    const Node listed = *root.member("edges");
    for (const Node edge : listed) {
      const Arc arc{number.at(edge[0].name()), number.at(edge[1].name()), whole(edge[2])};
      edges.push_back(arc);
      arcs.push_back(arc);
      if (!root.member("directed")) arcs.push_back({arc.to, arc.from, arc.weight});
    }
    const Node heuristic = *root.member("heuristic");
    for (std::size_t u = 0; u < sites.size(); ++u) {
      const Site offset = sites[u] - sites.back();
      h.push_back(heuristic.is_object() ? whole(heuristic[u])
                                        : std::abs(offset.x) + std::abs(offset.y));
    }
  }

  /// The true cost from each node to the goal, by Bellman and Ford.
  std::vector<int> remaining() const {
    std::vector<int> cost(h.size(), far / 2);
    cost.back() = 0;
    for (std::size_t round = 0; round < h.size(); ++round) {
      for (const Arc& arc : arcs) {
        cost[arc.from] = std::min(cost[arc.from], arc.weight + cost[arc.to]);
      }
    }
    return cost;
  }

  bool admissible() const { return std::ranges::equal(h, remaining(), std::less_equal()); }

  int crossings() const {
    const auto splits = [&](const Arc& a, const Arc& b) {
      const Site along = sites[a.to] - sites[a.from];
      return cross(along, sites[b.from] - sites[a.from]) *
                 cross(along, sites[b.to] - sites[a.from]) <
             0;
    };
    int count = 0;
    for (const Arc& a : edges) {
      for (const Arc& b : edges) count += splits(a, b) && splits(b, a) ? 1 : 0;
    }
    return count;
  }
};

struct Tally {
  int stages = 0;
  int ties = 0;
  int goal_updates = 0;
  int cost = 0;
};

/// The search by the priority d + `h_share` × h.
Tally tally(const Variant& variant, int h_share) {
  const int goal = static_cast<int>(variant.h.size()) - 1;
  std::map<int, int> d{{0, 0}};
  std::set<int> waiting{0};
  const auto f = [&](int u) { return d[u] + h_share * variant.h[u]; };
  for (Tally result;;) {
    const int u = std::ranges::min(waiting, {}, f);
    waiting.erase(u);
    ++result.stages;
    result.ties += static_cast<int>(std::ranges::count(waiting, f(u), f));
    result.cost = d[u];
    if (u == goal) return result;
    for (const auto& [from, to, weight] : variant.arcs) {
      if (from != u || (d.contains(to) && (!waiting.contains(to) || d[u] + weight >= d[to]))) {
        continue;
      }
      d[to] = d[u] + weight;
      waiting.insert(to);
      result.goal_updates += to == goal ? 1 : 0;
    }
  }
}

struct Promise {
  const char* options;
  int seeds;
  int nodes;
  int stages;
  int ties = 0;
  bool admissible = true;
};

void expect_kept(const Promise& promise, const Variant& variant) {
  const Tally guided = tally(variant, 1);
  const Tally blind = tally(variant, 0);
  EXPECT_EQ(std::ssize(variant.sites), promise.nodes);
  EXPECT_EQ(variant.crossings(), 0);
  EXPECT_EQ(guided.stages, promise.stages);
  EXPECT_GT(blind.stages, guided.stages);
  EXPECT_GE(blind.stages, promise.nodes - 1);
  EXPECT_EQ(guided.ties, promise.ties);
  EXPECT_EQ(blind.ties, promise.ties);
  EXPECT_GE(std::min(guided.goal_updates, blind.goal_updates), 2);
  EXPECT_EQ(variant.admissible(), promise.admissible);
  EXPECT_EQ(guided.cost == variant.remaining().front(), promise.admissible);
}

TEST(SearchVariants, KeepTheirPromises) {
  for (const Promise& promise : std::vector<Promise>{
           {"{}", 60, 8, 6},
           {R"({"tie": true})", 10, 8, 6, 1},
           {R"({"inadmissible": true})", 10, 8, 6, 0, false},
           {R"({"directed": true, "heuristic": "table"})", 10, 8, 6},
           {R"({"nodes": 5})", 10, 5, 4},
           {R"({"nodes": 12})", 3, 12, 9},
       }) {
    std::set<std::string> files;
    for (int seed = 0; seed < promise.seeds; ++seed) {
      const std::string file = generated(search_kind, seed, promise.options);
      SCOPED_TRACE(file);
      expect_kept(promise, Variant(file));
      files.insert(file);
    }
    EXPECT_EQ(std::ssize(files), promise.seeds);
  }
}

TEST(SearchVariants, RefuseWhatCannotBe) {
  const auto error = [](const char* options) {
    return testing::error_of([&] { generated(search_kind, 1, options); });
  };
  EXPECT_THAT(error(R"({"inadmissible": true, "heuristic": "manhattan"})"),
              HasSubstr("ask for a table"));
  EXPECT_THAT(error(R"({"inadmissible": true, "tie": true, "nodes": 5})"), HasSubstr("6 nodes"));
  EXPECT_THAT(error(R"({"nodes": 3})"), HasSubstr("5"));
}

TEST(SearchVariants, StayTheSameForEver) {
  EXPECT_EQ(testing::squeezed(generated(search_kind, 1)),
            "{kind:astar-trace,nodes:{s:[1,0],a:[0,5],b:[1,3],c:[4,2],d:[6,1],e:[6,5],f:[7,3],"
            "t:[8,0]},edges:[[a,b,5],[a,e,11],[s,b,5],[s,c,12],[b,c,4],[c,d,6],[c,e,8],[c,f,7],"
            "[d,f,8],[d,t,7],[e,f,5],[f,t,5]],start:s,goal:t,heuristic:manhattan}");
  EXPECT_EQ(testing::squeezed(generated(search_kind, 1, R"({"inadmissible": true})")),
            "{kind:astar-trace,nodes:{s:[0,4],a:[0,0],b:[3,2],c:[5,3],d:[6,0],e:[7,2],f:[8,5],"
            "t:[9,0]},edges:[[s,a,5],[a,b,5],[s,b,11],[b,c,8],[b,d,10],[c,d,5],[c,e,4],[c,f,12],"
            "[d,e,3],[d,t,9],[e,f,4],[e,t,5]],start:s,goal:t,heuristic:{s:13,a:9,b:8,c:13,d:3,"
            "e:4,f:6,t:0}}");
  EXPECT_EQ(testing::squeezed(generated(search_kind, 1, R"({"tie": true})")),
            "{kind:astar-trace,nodes:{s:[3,0],a:[0,3],b:[2,2],c:[4,3],d:[5,5],e:[7,1],f:[9,0],"
            "t:[9,4]},edges:[[a,b,7],[a,d,12],[s,b,7],[b,c,9],[s,c,4],[s,e,11],[c,d,6],[c,e,6],"
            "[d,t,11],[e,f,8],[e,t,9],[f,t,8]],start:s,goal:t,heuristic:manhattan}");
}

std::string words_of(const Steps& steps) { return render_text(Page{"", steps}); }

std::vector<std::string> writing_in(const Picture& picture, int frame = Frames::last) {
  std::vector<std::string> texts;
  for (const Picture::Inscription& inscription : picture.inscriptions) {
    if (inscription.frames.overlaps({frame, frame})) texts.push_back(inscription.text);
  }
  return texts;
}

TEST(SearchQuestion, ShowsTheDataAndNothingElse) {
  const Question question = testing::question_of(search_kind, search_kind.example);
  EXPECT_THAT(writing_in(lay_out(question.figure->panels)),
              UnorderedElementsAre("s", "a", "b", "t", "3", "6", "2", "6", "3", "h=7", "h=4", "h=3",
                                   "h=0"));
  for (const Drawing::Mark& mark : question.figure->panels.front().marks()) {
    if (mark.sort == Drawing::Mark::Sort::line) {
      EXPECT_EQ(mark.pen.line, Line::normal);
    }
  }
  EXPECT_THAT(words_of(question.data), HasSubstr("b (2), s (3), t (6)"));
  EXPECT_THAT(words_of(question.task), HasSubstr("alphabetically"));
  EXPECT_THAT(words_of(question.data) + words_of(question.task), Not(HasSubstr("8")));
}

TEST(SearchQuestion, GivesTheSameDataToEveryAlgorithm) {
  const std::string file = generated(search_kind, 1);
  const std::string blind = R"({"algorithm": "dijkstra",)" + file.substr(1);
  EXPECT_EQ(words_of(testing::question_of(search_kind, file).data),
            words_of(testing::question_of(search_kind, blind).data));
}

TEST(SearchQuestion, GivesTheDefaultHeuristicToDijkstraWhereItBreaksTies) {
  const auto data = [](const std::string& ties) {
    return words_of(testing::question_of(search_kind, R"({"nodes": {"s": [0, 0], "t": [3, 4]},
        "edges": [["s", "t"]], "start": "s", "goal": "t", "algorithm": "dijkstra", "ties": ")" +
                                                          ties + "\"}")
                        .data);
  };
  EXPECT_THAT(data("lower-h"), HasSubstr("straight-line distance"));
  EXPECT_THAT(data("alphabetical"), Not(HasSubstr("straight-line distance")));
}

TEST(SearchFigure, FollowsTheStages) {
  const Picture picture = testing::pictures_of(search_kind, search_kind.example).at(1);
  EXPECT_THAT(writing_in(picture, 0), IsSupersetOf({"d=0, h=7", "h=4", "h=3", "h=0"}));
  EXPECT_THAT(writing_in(picture, 1), IsSupersetOf({"d=3, h=4", "d=6, h=3", "h=0"}));
  EXPECT_THAT(writing_in(picture, 2), IsSupersetOf({"d=5, h=3", "d=9, h=0"}));
  EXPECT_THAT(writing_in(picture), Contains("d=8, h=0"));
  EXPECT_THAT(writing_in(picture), Not(Contains("d=9, h=0")));

  const Solution solution =
      solve(read_problem({"example", std::string(search_kind.example)}, {&search_kind, 1}));
  const auto& table = std::get<Table>(solution.steps.all().at(1));
  EXPECT_THAT(table.frame_starts(), ElementsAre(2, 3, 4, 5, 6));
  EXPECT_THAT(table.narrow_form()->frame_starts(), ElementsAre(0, 1, 2, 3, 4));
}

TEST(SearchFigure, TakesTheCheaperOfParallelEdges) {
  const Solution solution =
      solve(read_problem({"parallel", R"({"kind": "astar-trace", "start": "s", "goal": "t",
                       "edges": [["s", "t", 5], ["t", "s", 2], ["s", "t", 4]]})"},
                         {&search_kind, 1}),
            Detail::working_with_figures);
  const auto& marks = std::get<Figure>(solution.steps.all().at(2)).panels.front().marks();
  Spots path = marks.back().outlines.front();
  std::ranges::reverse(path);
  EXPECT_EQ(marks.back().pen.line, Line::heavy);
  EXPECT_EQ(path, marks.at(1).outlines.front());
}

TEST(SearchFigure, FollowsATeleportAgainstItsListedDirection) {
  const Solution solution =
      solve(read_problem({"teleports", R"({"kind": "astar-trace", "directed": true,
                             "nodes": {"s": [0, 0], "a": [0, 1], "t": [1, 0]}, "edges": [],
                             "teleports": [["s", "a"], ["t", "s"]], "start": "s", "goal": "t",
                             "heuristic": "zero"})"},
                         {&search_kind, 1}),
            Detail::working_with_figures);
  const auto& marks = std::get<Figure>(solution.steps.all().at(2)).panels.front().marks();
  const Spots& path = marks.back().outlines.front();
  EXPECT_EQ(path.front().y, path.back().y);
  EXPECT_LT(path.front().x, path.back().x);
}

TEST(SearchFigure, IsLeftOutIfItWouldNotFitThePage) {
  const std::string file =
      fmt::format(R"({{"edges": [["s", "{}", 1]], "start": "s"}})", std::string(200, 'w'));
  EXPECT_TRUE(testing::pictures_of(search_kind, file).empty());
}

TEST(SearchFigure, IsNeverCrowded) {
  std::vector<std::string> files;
  for (const auto& entry :
       std::filesystem::directory_iterator(testing::source_path("problems/astar-trace"))) {
    if (entry.path().extension() == ".json") {
      files.push_back(replace_all(read_source(entry.path().string()).text, R"("file": ")",
                                  R"("file": ")" + entry.path().parent_path().string() + "/"));
    }
  }
  for (int seed = 0; seed < 20; ++seed) files.push_back(generated(search_kind, seed));
  for (const std::string& file : files) {
    const std::vector<Picture> pictures = testing::pictures_of(search_kind, file);
    EXPECT_EQ(pictures.size(), file.find("compare") == std::string::npos ? 2U : 4U) << file;
    for (const Picture& picture : pictures) EXPECT_EQ(picture.crowded, 0U) << file;
  }
}

}  // namespace
}  // namespace showwork::astar_trace
