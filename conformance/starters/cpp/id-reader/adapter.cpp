#include "example.hpp"  // Include your own parser here.
#include "gfxconform.hpp"

using namespace gfxconform;

int main() {
  // The profile asks only for `valid` and `target.processor`. Keep those of the other claims that your parser meets.
  return serve("id-reader,invalid-ids,features,canonical,kind,triple,isa-version", [](const Request &id) {
    return read_id(id.form, id.text);
  });
}
