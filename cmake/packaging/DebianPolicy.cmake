# CPack runs this on the installed files before it packs them. It makes the changes that Debian's
# policy asks of a .deb, and leaves the other packages alone.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(documents ${prefix}/share/doc/boardwalk)

file(RENAME ${prefix}/bin ${prefix}/games)

file(RENAME ${documents}/LICENSE ${documents}/copyright)
file(APPEND ${documents}/copyright "
The fonts and libraries in the program have their own notices and terms, in
/usr/share/doc/boardwalk/licences.
")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${documents}/changelog "boardwalk (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Build version ${CPACK_PACKAGE_VERSION} from source.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${date}
")
file(CHMOD ${documents}/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

execute_process(
  COMMAND gzip --best --no-name ${documents}/changelog ${prefix}/share/man/man6/boardwalk.6
  COMMAND_ERROR_IS_FATAL ANY)
