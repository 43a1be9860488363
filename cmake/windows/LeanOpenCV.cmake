# Included into OpenCV's own build, where it cuts the compile time of the two modules that we use.

# What runs over whole pictures. The rest is compiled without optimisation.
set(GRIDPILOT_HOT_OPENCV
    arithm box_filter color_rgb contours convert convert_scale copy count_non_zero matrix matrix_operations
    matrix_transform matrix_wrap mean morph norm resize sum sumpixels)

function(gridpilot_speed_up_opencv_build)
    foreach(module IN ITEMS core imgproc)
        get_target_property(sources opencv_${module} SOURCES)
        list(FILTER sources INCLUDE REGEX "\\.cpp$")
        foreach(source IN LISTS sources)
            cmake_path(GET source STEM name)
            set(file SOURCE ${source} TARGET_DIRECTORY opencv_${module})
            if(name IN_LIST GRIDPILOT_HOT_OPENCV)
                set_property(${file} APPEND PROPERTY COMPILE_OPTIONS -O1)
                set_property(${file} PROPERTY SKIP_PRECOMPILE_HEADERS ON)
            endif()
        endforeach()
        target_precompile_headers(opencv_${module} PRIVATE
                                  $<$<COMPILE_LANGUAGE:CXX>:${CMAKE_SOURCE_DIR}/modules/${module}/src/precomp.hpp>)
    endforeach()
endfunction()

cmake_language(DEFER CALL gridpilot_speed_up_opencv_build)
