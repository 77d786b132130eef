cmake_minimum_required(VERSION 3.20)
project(FerrozeExamples LANGUAGES C)

find_package(Ferroze 0.1 REQUIRED)

add_executable(saxpy saxpy.c)
target_link_libraries(saxpy PRIVATE Ferroze::ferroze)

# The harness takes only the header.
add_executable(harness harness.c)
target_include_directories(harness
                           PRIVATE $<TARGET_PROPERTY:Ferroze::ferroze,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(harness PRIVATE ${CMAKE_DL_LIBS})
