// The ground's layers lie in one another's planes. Each is drawn a share further along the line of sight,
// which leaves it at the same pixel and cannot flicker.

uniform mat4 viewProjectionMatrix;
uniform vec3 eyePosition;

const float decalLayer = 0.03;

vec4 onLayer(vec3 position, float layer) {
    return viewProjectionMatrix * vec4(position + layer * (position - eyePosition), 1.0);
}
