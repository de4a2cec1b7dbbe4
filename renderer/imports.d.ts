// `evenstep/imports`: the types of what can be imported besides code. A tsconfig.json lists it under `types`.

/** A style sheet, which is imported for its effect. */
declare module '*.css'

/** The text of any file. */
declare module '*?raw' {
  const text: string
  export default text
}

/** In a view, an image is its URL. */
declare module '*.png' {
  const url: string
  export default url
}

declare module '*.jpg' {
  const url: string
  export default url
}

declare module '*.jpeg' {
  const url: string
  export default url
}

declare module '*.gif' {
  const url: string
  export default url
}

declare module '*.webp' {
  const url: string
  export default url
}

declare module '*.avif' {
  const url: string
  export default url
}

declare module '*.svg' {
  const url: string
  export default url
}
