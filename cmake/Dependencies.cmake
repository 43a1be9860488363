# Every library comes from the system, and reaches the layers as a deps:: target.
function(gridpilot_dependency name)
    add_library(deps::${name} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(deps::${name} INTERFACE ${ARGN})
endfunction()

find_package(Threads REQUIRED)
find_package(CLI11 REQUIRED)

find_package(spdlog REQUIRED)
gridpilot_dependency(spdlog spdlog::spdlog)
if(NOT MSVC)
    # A precompiled header has this already, and GCC would ignore one that came after it.
    target_compile_options(deps::spdlog INTERFACE
        $<$<NOT:$<BOOL:$<TARGET_PROPERTY:HAS_FMT_INSTANCES>>>:-include${CMAKE_CURRENT_LIST_DIR}/fmt_instances.hpp>)
endif()

# utfcpp is headers alone, and its CMake target has another name in each major version.
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
gridpilot_dependency(utf8)
target_include_directories(deps::utf8 INTERFACE ${UTFCPP_INCLUDE_DIR})

find_package(nlohmann_json REQUIRED)
gridpilot_dependency(json nlohmann_json::nlohmann_json)

find_package(yaml-cpp REQUIRED)
gridpilot_dependency(yaml $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)

# Debian ships OpenCV's CMake files only with all of its modules, a gigabyte of which we use two.
find_package(OpenCV QUIET COMPONENTS core imgproc)
if(OpenCV_FOUND)
    gridpilot_dependency(opencv opencv_imgproc opencv_core)
else()
    find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
    find_library(OPENCV_CORE opencv_core REQUIRED)
    find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)
    gridpilot_dependency(opencv ${OPENCV_IMGPROC} ${OPENCV_CORE})
    target_include_directories(deps::opencv INTERFACE ${OPENCV_INCLUDE_DIR})
endif()

# The codecs are linked directly: Debian's imgcodecs loads GDAL, which adds 110 ms to every start.
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
# Debian and Ubuntu ship no CMake files for these two.
find_path(WEBP_INCLUDE_DIR webp/demux.h REQUIRED)
find_library(WEBP_LIBRARY NAMES webp libwebp REQUIRED)
find_library(WEBP_DEMUX_LIBRARY NAMES webpdemux libwebpdemux REQUIRED)
find_library(WEBP_MUX_LIBRARY NAMES webpmux libwebpmux REQUIRED)
find_path(LCMS_INCLUDE_DIR lcms2.h REQUIRED)
find_library(LCMS_LIBRARY lcms2 REQUIRED)
gridpilot_dependency(codecs PNG::PNG JPEG::JPEG ${WEBP_MUX_LIBRARY} ${WEBP_DEMUX_LIBRARY} ${WEBP_LIBRARY}
                     ${LCMS_LIBRARY})
target_include_directories(deps::codecs INTERFACE ${STB_INCLUDE_DIR} ${WEBP_INCLUDE_DIR} ${LCMS_INCLUDE_DIR})

if(WIN32)
    gridpilot_dependency(desktop user32 gdi32 dwmapi shell32 winmm)
else()
    find_package(X11 REQUIRED)
    gridpilot_dependency(desktop X11::X11 X11::Xext X11::Xtst X11::Xdamage X11::Xcomposite X11::Xi X11::Xfixes
                         X11::Xrandr X11::X11_xcb X11::xcb)
endif()

if(NOT WIN32 AND GRIDPILOT_WAYLAND)
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(WAYLAND_PORTAL QUIET libpipewire-0.3 libsystemd)
    endif()
    if(WAYLAND_PORTAL_FOUND)
        set(has_wayland ON)
        # Not PipeWire's -D_REENTRANT, which glibc does not need and the precompiled headers would lack.
        target_include_directories(deps::desktop INTERFACE ${WAYLAND_PORTAL_INCLUDE_DIRS})
        target_link_libraries(deps::desktop INTERFACE ${CMAKE_DL_LIBS}) # The two are loaded at first use.
    else()
        message(STATUS "No Wayland portal: pkg-config, PipeWire or libsystemd is missing")
    endif()
endif()
