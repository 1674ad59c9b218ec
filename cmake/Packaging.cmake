# What `cmake --install` and CPack deliver on Linux and macOS. The program has its assets inside,
# so the rest is only what a desktop needs to show it.

set(packaging ${CMAKE_CURRENT_LIST_DIR}/packaging)
# The desktops want a domain written backwards, and the project has none.
set(application_id example.boardwalk.Boardwalk)
set(summary "Seaside arcade that you can put down at any instant")

function(install_licences folder)
  install(FILES LICENSE DESTINATION ${folder})
  install(DIRECTORY third_party/licences/ third_party/fonts/ DESTINATION ${folder}/licences
    FILES_MATCHING PATTERN *.txt)
endfunction()

# install_template(TEMPLATE FOLDER NAME)
function(install_template template folder name)
  configure_file(${packaging}/${template} packaging/${name} @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/packaging/${name} DESTINATION ${folder})
endfunction()

# MACOSX_BUNDLE would move the program in the build folder too, where scripts expect it.
function(install_bundle)
  set(contents Boardwalk.app/Contents)
  install(TARGETS boardwalk DESTINATION ${contents}/MacOS)
  install_template(Info.plist.in ${contents} Info.plist)
  install(FILES ${packaging}/boardwalk.icns DESTINATION ${contents}/Resources)
  install_licences(${contents}/Resources)
  # Last, since the signature seals every file. macOS calls a downloaded bundle without one damaged.
  install(CODE [[
    execute_process(
      COMMAND codesign --force --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Boardwalk.app"
      COMMAND_ERROR_IS_FATAL ANY)
  ]])
endfunction()

function(install_icons folder)
  install(FILES assets/icon.svg DESTINATION ${folder}/scalable/apps RENAME ${application_id}.svg)
  foreach(size 48 256)
    install(FILES ${packaging}/icon-${size}.png DESTINATION ${folder}/${size}x${size}/apps
      RENAME ${application_id}.png)
  endforeach()
endfunction()

function(install_desktop_application)
  include(GNUInstallDirs)
  set(share ${CMAKE_INSTALL_DATAROOTDIR})
  install(TARGETS boardwalk)
  install_template(boardwalk.desktop.in ${share}/applications ${application_id}.desktop)
  install_template(metainfo.xml.in ${share}/metainfo ${application_id}.metainfo.xml)
  install_template(boardwalk.6.in ${CMAKE_INSTALL_MANDIR}/man6 boardwalk.6)
  install_icons(${share}/icons/hicolor)
  install_licences(${share}/doc/boardwalk)
endfunction()

if(APPLE)
  install_bundle()
  set(CPACK_GENERATOR DragNDrop)
else()
  install_desktop_application()
  set(CPACK_GENERATOR TGZ)
endif()

string(TOLOWER boardwalk-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_NAME boardwalk)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${summary})
set(CPACK_PRE_BUILD_SCRIPTS ${packaging}/DebianPolicy.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Boardwalk contributors <maintainers@boardwalk.example>")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Five games on one pier: a first-person shooting gallery, an aim trainer, a
maze chase, a bubble-popping puzzle and a sliding picture puzzle. Each one
resumes where it was left, and plays by keyboard, mouse, gamepad or touch.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps sees neither that SDL loads OpenGL nor which of its hints we need.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libsdl2-2.0-0 (>= 2.26)")
# The game loads these libraries only when it needs them. Apt would install a recommendation for
# everyone, and those who use a screen reader have the speech already.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libfontconfig1)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, libspeechd2, speech-dispatcher")

include(CPack)
