// `evenstep/effects`: lights, shaders and fades. It is bundled with the game that imports it, and with no other.
export { defineEffects } from './define-effects.ts'
export { defineShader, type Shader, type Uniforms } from './shaders/define-shader.ts'
export { type Glsl, glsl } from './shaders/glsl.ts'
export { bloom, blur, crt, flash, grade, outline, vignette } from './shaders/ready-shaders.ts'
export type { UniformValue } from './shaders/uniforms.ts'
export type { AmbientOptions, Effects, FadeOptions, LightOptions, Shaders, ShaderTarget } from './system/effects-api.ts'
