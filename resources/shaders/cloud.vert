#version 330 core

in vec3 vertexPosition; // at birth
in vec3 vertexNormal;   // velocity at birth
in vec4
    vertexData; // time of birth, density, kind (smoke, spray, dust, snow) plus a random fraction, and life

uniform float now;
uniform mat4 toWorld;
uniform mat4 viewMatrix;
uniform mat4 projectionMatrix;

out vec2 corner;
out vec2 billow;
out float height;
out vec4 colour;

void main() {
    float kind = floor(vertexData.z);
    float random = fract(vertexData.z);
    float age = max(now - vertexData.x, 0.0);
    float spent = min(age / (vertexData.w + 1e-6), 1.0);
    float radius = (0.2 + 1.0 * sqrt(spent)) * (0.75 + 0.5 * random);
    vec3 centre =
        vertexPosition + vertexNormal * 0.55 * (1.0 - exp(-age / 0.55)) + vec3(0.0, 0.0, 0.12 + 0.6 * spent);
    float rise = centre.z - vertexPosition.z;
    centre = (toWorld * vec4(centre, 1.0)).xyz;
    vec3 seen = (viewMatrix * vec4(centre, 1.0)).xyz;

    // A puff fades out before it can fill the picture, which would hide the car and cost many pixels.
    float clear = 1.0 - smoothstep(0.17, 0.3, radius / max(-seen.z, 0.01));
    float density = vertexData.y * clear * (1.0 - spent) * (1.0 - spent) * smoothstep(0.0, 0.04, age);
    colour = vec4(kind == 2.0 ? vec3(0.55, 0.48, 0.36)
                              : mix(vec3(0.86, 0.87, 0.89), vec3(0.68, 0.71, 0.75), float(kind == 1.0)),
                  density);

    corner = 2.0 * vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) - 1.0;
    billow = 0.17 * corner + vec2(7.3, 3.1) * random + vec2(0.03, -0.06) * age;
    vec2 offset = density > 0.03 ? radius * corner : vec2(0.0);
    height = rise + offset.y;
    gl_Position = projectionMatrix * vec4(seen + vec3(offset, 0.0), 1.0);
}
