// Draws a fast particle as the line that it makes in one frame.

uniform float now;
uniform vec3 travel; // the camera's velocity
uniform mat4 toWorld;
uniform mat4 viewMatrix;
uniform mat4 projectionMatrix;

out vec2 corner;
out vec4 colour;

void drawStreak(vec3 head, vec3 velocity, float seconds, float width) {
    corner = 2.0 * vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) - 1.0;
    vec3 seen = (viewMatrix * vec4(head, 1.0)).xyz;
    vec3 tail = mat3(viewMatrix) * (travel - velocity) * seconds;
    vec3 across = normalize(cross(tail, seen) + 1e-6) * (width - 0.0011 * seen.z);
    float shown = float(seen.z < -0.5 && colour.r > 0.0);
    gl_Position =
        projectionMatrix * vec4(seen + shown * (tail * (0.5 + 0.5 * corner.y) + across * corner.x), 1.0);
}
