#version 330 core

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexData;
in vec3 morphPosition0;
in vec3 morphPosition1;

uniform vec2 weights; // radius and width
uniform mat4 toWorld;
uniform mat4 viewProjectionMatrix;

out vec3 local; // metres in from the face, and shares of the lip's radius
out vec3 position;
out vec3 normal;
out vec4 data;

void main() {
    vec3 shaped = vertexPosition + weights.x * morphPosition0 + weights.y * morphPosition1;
    local = vec3(shaped.x, vertexPosition.yz / 0.1397);
    position = (toWorld * vec4(shaped, 1.0)).xyz;
    normal = mat3(toWorld) * vertexNormal;
    data = vertexData;
    gl_Position = viewProjectionMatrix * vec4(position, 1.0);
}
