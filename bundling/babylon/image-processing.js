// Every scene makes one, for Babylon's own materials and post-processes. The hall's shaders do their own grading.
export class ImageProcessingConfiguration {
  applyByPostProcess = false;
}
