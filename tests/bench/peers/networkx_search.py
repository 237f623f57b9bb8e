"""A search as one would script it on networkx. Prints the path, and then its cost."""

import json
import sys

import networkx

with open(sys.argv[1], encoding="utf-8") as file:
    problem = json.load(file)
graph = networkx.Graph()
graph.add_weighted_edges_from(problem["edges"])
start, goal = problem["start"], problem["goal"]

if problem.get("algorithm") == "dijkstra":
    cost, path = networkx.single_source_dijkstra(graph, start, goal)
else:
    places = problem["nodes"]
    path = networkx.astar_path(
        graph, start, goal, lambda u, v: sum(abs(a - b) for a, b in zip(places[u], places[v])))
    cost = networkx.path_weight(graph, path, "weight")
print(*path)
print(cost)
