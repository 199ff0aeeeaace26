#include "render/maps/texels.h"

#include <glm/geometric.hpp>
#undef emit // oneTBB has a function of this name
#include <tbb/parallel_for.h>

namespace pitbench {

void forEachRow(int height, const std::function<void(int)>& row) {
    tbb::parallel_for(0, height, row);
}

glm::vec4 normalColour(glm::vec2 lean) {
    return {0.5F + 0.5F * glm::normalize(glm::vec3(lean, 1.0F)), 1.0F};
}

} // namespace pitbench
