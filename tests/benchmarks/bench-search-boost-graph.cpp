#include "bench-search-boost-graph.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <numbers>
#include <span>

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, double,
                                                 boost::no_property, uint32_t, uint32_t>;

/* A* keeps its arrays between searches, as a GwSearch does. */
struct BoostGraph {
  Graph graph;
  uint32_t stride;
  std::vector<uint32_t> parents;
  std::vector<double> costs;
  std::vector<double> priorities;
  std::vector<boost::default_color_type> colors;
};

BoostGraph *
boost_graph_new (const BoostEdge *edges, size_t n_edges, uint32_t n_vertices, uint32_t stride)
{
  std::vector<std::pair<uint32_t, uint32_t>> endpoints;
  std::vector<double> weights;

  for (const auto &[from, to, cost] : std::span (edges, n_edges)) {
    endpoints.emplace_back (from, to);
    weights.push_back (cost);
  }
  return new BoostGraph{
    Graph (boost::edges_are_sorted, endpoints.begin (), endpoints.end (), weights.begin (),
           n_vertices),
    stride,
    std::vector<uint32_t> (n_vertices),
    std::vector<double> (n_vertices),
    std::vector<double> (n_vertices),
    std::vector<boost::default_color_type> (n_vertices),
  };
}

void
boost_graph_free (BoostGraph *self)
{
  delete self;
}

namespace
{

struct VertexCounter {
  using event_filter = boost::on_discover_vertex;
  uint32_t *count;

  void
  operator() (uint32_t /*vertex*/, const Graph & /*graph*/) const
  {
    ++*count;
  }
};

/* An exception is Boost.Graph's only way to end a search early. */
struct GoalReached : std::exception {
};

struct GoalVisitor {
  using event_filter = boost::on_examine_vertex;
  uint32_t goal;

  void
  operator() (uint32_t vertex, const Graph & /*graph*/) const
  {
    if (vertex == goal)
      throw GoalReached ();
  }
};

}

uint32_t
boost_graph_count_reachable (const BoostGraph *self, uint32_t start)
{
  std::vector<uint32_t> parents (num_vertices (self->graph));
  uint32_t count = 0;
  const auto events = std::make_pair (
    boost::record_predecessors (parents.data (), boost::on_tree_edge ()), VertexCounter{ &count });

  boost::breadth_first_search (self->graph, start,
                               boost::visitor (boost::make_bfs_visitor (events)));
  return count;
}

double
boost_graph_find_cost (BoostGraph *self, uint32_t start, uint32_t goal)
{
  const uint32_t stride = self->stride;
  const int goal_row = int (goal / stride);
  const int goal_column = int (goal % stride);
  const auto heuristic = [=] (uint32_t vertex) {
    const int row_distance = std::abs (int (vertex / stride) - goal_row);
    const int column_distance = std::abs (int (vertex % stride) - goal_column);

    return std::max (row_distance, column_distance) +
           (std::numbers::sqrt2 - 1) * std::min (row_distance, column_distance);
  };

  try {
    boost::astar_search (self->graph, start, heuristic,
                         boost::weight_map (get (boost::edge_bundle, self->graph))
                           .predecessor_map (self->parents.data ())
                           .distance_map (self->costs.data ())
                           .rank_map (self->priorities.data ())
                           .color_map (self->colors.data ())
                           .visitor (boost::astar_visitor<GoalVisitor> (GoalVisitor{ goal })));
  } catch (const GoalReached &) {
    return self->costs[goal];
  }
  g_error ("No path from vertex %u to vertex %u", start, goal);
}
