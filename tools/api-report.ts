// npm run api: writes the public API to api/, where any change to it shows in review.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { CompilerState, Extractor, ExtractorConfig, type ExtractorLogLevel } from '@microsoft/api-extractor'

const root = fileURLToPath(new URL('..', import.meta.url))
const folder = process.argv[2] ?? join(root, 'api')
const entries: Record<string, { types?: string }> = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).exports

// Inside the checkout, so that the declarations find the types of the engines.
mkdirSync(join(root, '.evenstep'), { recursive: true })
const built = mkdtempSync(join(root, '.evenstep', 'api-'))
try {
  execFileSync(process.execPath, [join(root, 'scripts', 'build.js'), join(built, 'dist')], { stdio: 'inherit' })
  // `evenstep/imports` declares kinds of files, and has no exports to report.
  const files = Object.entries(entries).flatMap(([path, { types }]) =>
    types && path !== './imports' ? { name: path === '.' ? 'evenstep' : path.slice(2), file: join(built, types) } : [],
  )
  const silent = { default: { logLevel: 'none' as ExtractorLogLevel, addToApiReportFile: false } }
  const compilerOptions = { module: 'nodenext', lib: ['es2023', 'dom'], types: [], strict: true, skipLibCheck: true }
  let compilerState: CompilerState | undefined
  for (const { name, file } of files) {
    const config = ExtractorConfig.prepare({
      configObjectFullPath: undefined,
      packageJsonFullPath: join(root, 'package.json'),
      configObject: {
        projectFolder: built,
        mainEntryPointFilePath: file,
        newlineKind: 'lf',
        compiler: { overrideTsconfig: { compilerOptions, files: files.map((entry) => entry.file) } },
        apiReport: {
          enabled: true,
          reportFileName: name,
          reportFolder: folder,
          reportTempFolder: built,
          includeForgottenExports: true,
        },
        messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
      },
    })
    mkdirSync(folder, { recursive: true })
    compilerState ??= CompilerState.create(config, { additionalEntryPoints: files.map((entry) => entry.file) })
    const { succeeded } = Extractor.invoke(config, { localBuild: true, compilerState })
    if (!succeeded) process.exitCode = 1
  }
} finally {
  rmSync(built, { recursive: true, force: true })
}
