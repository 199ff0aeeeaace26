#version 330 core

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexData;

uniform mat4 toWorld;
uniform mat4 viewProjectionMatrix;

out vec3 local;
out vec3 position;
out vec3 extra;
out vec4 data;

// The ground is below everything, so its layers take fixed depths just short of the sky's, and cannot
// flicker. A vertex's z is its layer: 0 for what lies on the road, and lower for the road itself.
void main() {
    local = vertexPosition;
    position = (toWorld * vec4(vertexPosition.xy, 0.0, 1.0)).xyz;
    extra = vertexNormal;
    data = vertexData;
    gl_Position = viewProjectionMatrix * vec4(position, 1.0);
    gl_Position.z = gl_Position.w * (0.99994 - 0.00002 * vertexPosition.z);
}
