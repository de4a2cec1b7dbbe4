// `evenstep/adapter`: all that is needed to put another physics engine behind Evenstep.
export type {
  Adapter,
  BodyDescription,
  BodyType,
  Capability,
  ContactSink,
  Engine,
  EngineContents,
  JointDescription,
  MotionBuffers,
  Motor,
  Part,
} from './contract.ts'
