#include "example.hpp"  // Include your own selector here.
#include "gfxconform.hpp"

using namespace gfxconform;

int main() {
  // Keep the claim for each question that your code answers.
  return serve("selector,runs", [](const Request &request) {
    if (request.op == "runs") return object({{"runs", example::rank("target", request.target, request.device) > 0}});
    return picked(example::select(request.data, request.device));
  });
}
