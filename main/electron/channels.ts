/** From the page, with a reply. */
export const REQUEST_CHANNEL = 'evenstep:request'

/** To the page, with no content. */
export const CLOSING_CHANNEL = 'evenstep:closing'
