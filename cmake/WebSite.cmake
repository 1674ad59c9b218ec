# Makes the folder SITE from the page's source under ROOT and the program in BUILD.
#
# All but three files go in a subfolder that is named by their contents, so that a page can never
# be given a file of another version.

set(page ${ROOT}/src/platform/web/page)
set(files ${BUILD}/site-files)

file(REMOVE_RECURSE ${files})
file(GLOB scripts ${page}/*.js ${page}/*.css)
list(REMOVE_ITEM scripts ${page}/service-worker.js)
file(GLOB icons ${ROOT}/cmake/packaging/web-*.png)
file(COPY ${scripts} ${icons} ${ROOT}/assets/icon.svg ${BUILD}/boardwalk.js ${BUILD}/pictures.bin
  DESTINATION ${files})
file(GLOB fonts ${ROOT}/third_party/fonts/NotoSans-*.otf)
file(COPY ${fonts} DESTINATION ${files}/fonts)

file(GLOB catalogues ${ROOT}/assets/po/*.po)
file(WRITE ${files}/messages.js "export default {\n")
foreach(catalogue IN LISTS catalogues)
  get_filename_component(language ${catalogue} NAME_WE)
  execute_process(COMMAND msgattrib --translated --no-fuzzy --no-obsolete ${catalogue}
    COMMAND awk -f ${ROOT}/scripts/page-messages.awk
    OUTPUT_VARIABLE messages ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
  file(APPEND ${files}/messages.js "${language}: {\n${messages}},\n")
endforeach()
file(APPEND ${files}/messages.js "};\n")

# The page unpacks it, since a plain host may not compress. Some hosts would unpack a ".gz".
# libdeflate packs 4% tighter than gzip.
execute_process(COMMAND libdeflate-gzip -12 -c
  INPUT_FILE ${BUILD}/boardwalk.wasm OUTPUT_FILE ${files}/program.bin COMMAND_ERROR_IS_FATAL ANY)

set(templates index.html manifest.json service-worker.js)
list(TRANSFORM templates PREPEND ${page}/ OUTPUT_VARIABLE template_paths)
file(GLOB_RECURSE paths ${files}/*)
foreach(path IN LISTS paths template_paths)
  file(SHA256 ${path} hash)
  string(SHA256 VERSION "${VERSION}${hash}")
endforeach()
string(SUBSTRING ${VERSION} 0 12 VERSION)

file(GLOB FILES LIST_DIRECTORIES false RELATIVE ${files} ${files}/*)
file(GLOB FONTS RELATIVE ${files}/fonts ${files}/fonts/*)
file(GLOB GAMES RELATIVE ${ROOT}/src/games ${ROOT}/src/games/*)
list(REMOVE_ITEM GAMES registry.c)
file(SIZE ${files}/program.bin PROGRAM_SIZE)
file(SIZE ${files}/pictures.bin PICTURES_SIZE)

# Only what an earlier run made is removed.
file(GLOB earlier ${SITE}/v-*)
file(REMOVE_RECURSE ${earlier} ${SITE}/index.html)
file(COPY ${files}/ DESTINATION ${SITE}/v-${VERSION})
foreach(template IN LISTS templates)
  configure_file(${page}/${template} ${SITE}/${template} @ONLY)
endforeach()
