// A style sheet is imported for its effect: the build joins them all into page.css.
declare module '*.css'
