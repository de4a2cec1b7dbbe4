import { parseXml, XmlElement } from '@rgrove/parse-xml'
import { EvenstepError, messageOf } from '../errors/evenstep-error.ts'

/** How deep the groups and properties of a file may lie. */
export const MAX_NESTING = 32

/** The root element. `place` names the file in an error. */
export function parseXmlRoot(place: string, source: string): XmlElement {
  try {
    return parseXml(source.trim()).root as XmlElement
  } catch (error) {
    // The parser recurses, so it runs out of stack on what is far past any limit of ours.
    if (error instanceof RangeError)
      throw new EvenstepError(`${place}: nested more than ${MAX_NESTING} deep, which is the limit.`)
    throw new EvenstepError(`${place} is not valid XML: ${messageOf(error).split('\n')[0]}. Save it again.`)
  }
}

export function elementsIn(element: XmlElement, name?: string): XmlElement[] {
  return element.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || child.name === name),
  )
}
